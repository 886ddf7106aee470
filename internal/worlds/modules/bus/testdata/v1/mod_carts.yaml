Name: cart
Unit: cart
Instances: [red, blue]
Parameters: { plant.mass: "{index+1}" }
Remap: { ahead: red/pose }
Overrides:
  red: { Remap: { ahead: goal } }
  blue: { Parameters: { driver.gain: 7 } }
