- {
    id: won,
    title: The Chest Is Full,
    victory: true,
    when:
      [{ itemIn: crown, container: chest }, { itemIn: opal, container: chest }, { itemIn: chalice, container: chest }],
    text: The lid shuts by itself.,
  }
- { id: drowned, title: Over the Weir, text: The punt arrives before you do. }
