about: Visibilities cannot be joined as flags can.
source: CBV(b0, visibility=SHADER_VISIBILITY_HULL | SHADER_VISIBILITY_MESH)
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\|'"}
  clang: {id: err_expected_either, message: "'\\)'"}
