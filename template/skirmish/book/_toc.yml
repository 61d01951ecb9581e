format: jb-book
root: index
parts:
  - caption: "Newgame"
    chapters:
      - file: newgame/first-game
      - file: newgame/rules
      - file: newgame/examples
      - file: newgame/lessons
      - file: newgame/play
      - file: newgame/odds
      - file: newgame/table
      - file: keeping/house-rules
