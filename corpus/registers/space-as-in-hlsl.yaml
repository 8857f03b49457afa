about: The space1 of HLSL's register() is no parameter here.
source: CBV(b0, space1)
expect:
  dxc: {code: 4612, message: "Unexpected token 'space1'"}
  clang: {message: "invalid parameter of CBV"}
