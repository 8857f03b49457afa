about: Only clang allows a space after a plus sign.
source: CBV(b0, space=+ 1)
expect:
  dxc: {code: 4612, message: "Unexpected token '\\+pace'"}
  clang: {fields: {parameters: [{space: 1}]}}
