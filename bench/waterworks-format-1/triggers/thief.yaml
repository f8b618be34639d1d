- id: thief_walks
  recurring: true
  when: [{ counter: turns, atLeast: 1 }]
  effects:
    - clearFlag: thief_moved
    - { if: [{ npcIn: thief }], then: [{ say: The mudlark slips away. }] }
    - if: [{ npcIn: thief, room: gallery }, { notFlag: thief_moved }]
      then:
        - setFlag: thief_moved
        - { chance: 50, then: [{ moveNpc: thief, to: tunnel }], else: [{ moveNpc: thief, to: ante }] }
    - if: [{ npcIn: thief, room: ante }, { notFlag: thief_moved }]
      then:
        - setFlag: thief_moved
        - { chance: 50, then: [{ moveNpc: thief, to: gallery }], else: [{ moveNpc: thief, to: gallery }] }
    - if: [{ npcIn: thief, room: tunnel }, { notFlag: thief_moved }]
      then:
        - setFlag: thief_moved
        - { chance: 50, then: [{ moveNpc: thief, to: pumproom }], else: [{ moveNpc: thief, to: quay }] }
    - if: [{ npcIn: thief, room: pumproom }, { notFlag: thief_moved }]
      then:
        - setFlag: thief_moved
        - { chance: 50, then: [{ moveNpc: thief, to: tunnel }], else: [{ moveNpc: thief, to: tunnel }] }
    - if: [{ npcIn: thief, room: quay }, { notFlag: thief_moved }]
      then:
        - setFlag: thief_moved
        - { chance: 50, then: [{ moveNpc: thief, to: tunnel }], else: [{ moveNpc: thief, to: gallery }] }
    - if: [{ npcIn: thief }]
      then:
        - say: The mudlark sidles in.
        - {
            if: [{ hasItem: crown }],
            then: [{ chance: 50, then: [{ moveItem: crown, to: den }, { say: Your crown is gone! }] }],
          }
        - {
            if: [{ hasItem: opal }],
            then: [{ chance: 50, then: [{ moveItem: opal, to: den }, { say: Your opal is gone! }] }],
          }
        - {
            if: [{ hasItem: chalice }],
            then: [{ chance: 50, then: [{ moveItem: chalice, to: den }, { say: Your chalice is gone! }] }],
          }
