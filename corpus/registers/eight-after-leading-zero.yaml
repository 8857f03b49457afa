about: b08 is register 8 in DXC and bad octal in clang.
source: CBV(b08)
expect:
  dxc: {fields: {parameters: [{register: 8}]}}
  clang: {id: err_invalid_digit, message: "'8'.*octal"}
