about: Visibilities cannot be joined as flags can.
source: CBV(b0, visibility=SHADER_VISIBILITY_HULL | SHADER_VISIBILITY_MESH)
expect:
  dxc: {code: 4612, message: "Unexpected token '\\|'"}
  clang: {message: "expected '\\)' or ','"}
