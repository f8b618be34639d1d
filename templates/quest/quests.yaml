# With no `startWhen`, a quest is active from the start. Its stages are finished in order.
- id: fetch_flour
  title: Flour for the Baker
  stages:
    - objective: Fetch the flour from the mill.
      when: [{ hasItem: flour }]
    - objective: Give it to the baker.
      when: [{ flag: flour_delivered }]
