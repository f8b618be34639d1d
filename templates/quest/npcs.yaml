- id: baker
  name: the baker
  description: She keeps one eye on you and one on the oven.
  # `talk to baker` shows the first entry whose `when` holds.
  dialogue:
    - when: [{ hasItem: flour }]
      text: '"Don''t stand there hugging it. Give it here!"'
    - text: '"My sack is waiting at the mill. East, then north, and run!"'
  # `give flour to baker`
  accepts:
    - item: flour
      text: She has the sack open before it touches the table.
      effects:
        - setFlag: flour_delivered
