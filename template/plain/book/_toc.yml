format: jb-book
root: index
parts:
  - caption: "Newgame"
    chapters:
      - file: newgame/rules
      - file: newgame/play
      - file: newgame/reference
      - file: keeping/house-rules
