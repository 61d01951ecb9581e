format: jb-book
root: index
parts:
  - caption: Gaol28
    chapters:
      - file: gaol28/index
      - file: gaol28/first-game
      - file: gaol28/rules
      - file: gaol28/setup
      - file: gaol28/turn
      - file: gaol28/attacking
      - file: gaol28/wandering
      - file: gaol28/ending
      - file: gaol28/factions
      - file: gaol28/lessons
      - file: gaol28/play
      - file: gaol28/odds
      - file: gaol28/table

  - caption: Gaol72
    chapters:
      - file: gaol72/index
      - file: gaol72/first-game
      - file: gaol72/rules
      - file: gaol72/setup
      - file: gaol72/round
      - file: gaol72/attacking
      - file: gaol72/lessons
      - file: gaol72/play
      - file: gaol72/odds
      - file: gaol72/table

  - caption: Commanding Ghosts
    chapters:
      - file: ghosts/index
      - file: ghosts/first-game
      - file: ghosts/rules
      - file: ghosts/setup
      - file: ghosts/orders
      - file: ghosts/melee
      - file: ghosts/victory
      - file: ghosts/lessons
      - file: ghosts/play
      - file: ghosts/odds
      - file: ghosts/table

  - caption: Nomad Gods casualties
    chapters:
      - file: nomad/index
      - file: nomad/rules
      - file: nomad/casualties
      - file: nomad/lessons
      - file: nomad/table

  - caption: Your own games
    chapters:
      - file: keeping/saved-games
      - file: keeping/rosters
      - file: keeping/house-rules

  - caption: For designers and programmers
    chapters:
      - file: workshop/index
      - file: workshop/findings
      - file: library
      - file: api

  - caption: Appendices
    chapters:
      - file: glossary
      - file: credits
