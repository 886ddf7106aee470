# "go run . test" runs each case, and compares its final world with .controlConf_NAME.xml.
version: 1
cases:
  - name: row
    args: -c config.xml
