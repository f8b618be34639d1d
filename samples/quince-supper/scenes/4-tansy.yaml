- id: tansy
  lines:
    - speaker: tansy
      text: "{sequence}They think it was me, don't they?{or}Have you found out yet?{end}"
  choices:
    - id: why
      prompt: Why should they?
      once: true
      lines: { speaker: tansy, text: Because I grow the foxgloves. And because I said that I wished he was dead. }
      choices:
        - id: quarrel
          prompt: What was the quarrel?
          once: true
          lines: { speaker: tansy, text: I have a place at Kew. He said that gardening was for people who were paid to. }
          choices:
            - id: inherit
              prompt: And now you can afford to go.
              lines: { speaker: tansy, text: "Yes. Isn't it *horrible*?" }
              back: true
            - id: comfort
              prompt: Everybody wishes it of somebody.
              lines: She blows her nose on a gardening glove.
              back: true
        - id: leaves
          prompt: Has anyone picked them?
          once: true
          lines: { speaker: tansy, text: Not a leaf. I count them. Go and look. }
    - id: library
      prompt: Who came through the library tonight?
      once: true
      lines: { speaker: tansy, text: I came in only after they found him. Somebody had been burning paper. I could smell it. }
    - { id: bye, prompt: Try not to worry., end: true }

- id: tansy_herbal
  lines:
    - { speaker: tansy, text: "That old thing? It lives on the top shelf. I would need the steps, and they are in the orchard." }
    - She stands on her toes to show you. She is a foot short.
