about: A leading zero makes a register octal in clang, and not in DXC.
source: CBV(b010)
expect:
  dxc: {fields: {parameters: [{register: 10}]}}
  clang: {fields: {parameters: [{register: 8}]}}
