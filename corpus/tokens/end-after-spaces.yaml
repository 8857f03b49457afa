about: clang puts the end of the stream after any trailing spaces.
source: "CBV(  "
expect:
  dxc: {id: dxc-unexpected-token, message: "''"}
  clang: {id: err_hlsl_invalid_token}
