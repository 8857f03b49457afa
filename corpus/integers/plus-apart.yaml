about: Only clang allows a space after a plus sign.
source: CBV(b0, space=+ 1)
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\+pace'"}
  clang: {fields: {parameters: [{space: 1}]}}
