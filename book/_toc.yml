format: jb-book
root: index
parts:
  - caption: Start here
    chapters:
      - file: gaol28/first-game
      - file: gaol28/lessons
      - file: gaol28/lessons-moving
      - file: gaol28/lessons-attacks
      - file: gaol28/lessons-wandering
      - file: gaol28/lessons-debt
      - file: gaol28/puzzles
      - file: gaol28/play

  - caption: Gaol28
    chapters:
      - file: gaol28/index
      - file: gaol28/setup
      - file: gaol28/turn
      - file: gaol28/attacking
      - file: gaol28/wandering
      - file: gaol28/ending
      - file: gaol28/factions
      - file: gaol28/odds
      - file: gaol28/reference
      - file: gaol28/rulings
      - file: gaol28/teaching
      - file: gaol28/print

  - caption: Gaol72
    chapters:
      - file: gaol72/index
      - file: gaol72/first-game
      - file: gaol72/lessons
      - file: gaol72/play
      - file: gaol72/setup
      - file: gaol72/round
      - file: gaol72/attacking
      - file: gaol72/ending
      - file: gaol72/report
      - file: gaol72/odds
      - file: gaol72/reference
      - file: gaol72/rulings
      - file: gaol72/teaching
      - file: gaol72/print

  - caption: Commanding Ghosts
    chapters:
      - file: ghosts/index
      - file: ghosts/first-game
      - file: ghosts/lessons
      - file: ghosts/play
      - file: ghosts/setup
      - file: ghosts/orders
      - file: ghosts/shooting
      - file: ghosts/melee
      - file: ghosts/aftermath
      - file: ghosts/victory
      - file: ghosts/kit
      - file: ghosts/resolve
      - file: ghosts/odds
      - file: ghosts/reference
      - file: ghosts/rulings
      - file: ghosts/teaching
      - file: ghosts/print

  - caption: Nomad Gods casualties
    chapters:
      - file: nomad/index
      - file: nomad/casualties
      - file: nomad/retreats
      - file: nomad/amendments
      - file: nomad/resolver
      - file: nomad/planner
      - file: nomad/lessons
      - file: nomad/reference
      - file: nomad/rulings

  - caption: Your own games
    chapters:
      - file: keeping/saved-games
      - file: keeping/rosters
      - file: keeping/house-rules
      - file: keeping/changes
      - file: keeping/positions

  - caption: The workshop
    chapters:
      - file: workshop/index
      - file: workshop/findings

  - caption: Appendices
    chapters:
      - file: glossary
      - file: library
      - file: api
      - file: credits
