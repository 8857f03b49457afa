about: b08 is register 8 in DXC and bad octal in clang.
source: CBV(b08)
expect:
  dxc: {fields: {parameters: [{register: 8}]}}
  clang: {message: "invalid digit '8' in octal constant"}
