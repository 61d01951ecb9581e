format: jb-book
root: index
parts:
  - caption: "Newgame"
    chapters:
      - file: newgame/rules
      - file: newgame/examples
      - file: newgame/play
      - file: newgame/table
      - file: keeping/house-rules
