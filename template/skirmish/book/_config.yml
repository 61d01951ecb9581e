title: "Newgame"
subtitle: Two warbands, one die and the beacon between them
