title: "Newgame"
subtitle: Two bands of raiders, one die and the water between them
