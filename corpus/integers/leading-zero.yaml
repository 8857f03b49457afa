about: A leading zero makes an integer octal in clang, and not in DXC.
source: CBV(b0, space=010)
expect:
  dxc: {fields: {parameters: [{space: 10}]}}
  clang: {fields: {parameters: [{space: 8}]}}
