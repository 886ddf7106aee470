# A frozen sample of version 1. Every later release must read it as it stands.
version: 1
cases:
  - name: plain
  - name: line
    args: -c "two words.xml" -p gossip --set 'delay=10 ms'
  - name: list
    args: [-c, two words.xml, -a, 007, --loss, 0.10]
    control: expected/list.xml
  - name: 2024
    args: >
      -c worlds\mug.xml
      -k C3D
