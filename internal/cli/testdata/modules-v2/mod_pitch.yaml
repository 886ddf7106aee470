Name: pitch
World: soccer
Options: --preset division-b --set blue.scripted=true
