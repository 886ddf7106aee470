Name: pitch
World: soccer
Options: --preset division-b --set game.referee=true --set yellow.robots=0
Subscribers: [orders]
