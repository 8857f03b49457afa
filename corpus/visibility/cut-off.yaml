about: The end of the text is reported as a bad visibility.
source: CBV(b0, visibility=
expect:
  dxc: {id: dxc-bad-visibility, message: "''"}
  clang: {id: err_hlsl_invalid_token, message: visibility}
