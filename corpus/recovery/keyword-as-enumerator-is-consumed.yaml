about: clang cannot resume at a keyword that it has reported as a bad value.
source: CBV(b0, visibility=SRV())
expect:
  dxc: {id: dxc-bad-visibility, message: "'SRV'"}
  clang: {id: err_hlsl_invalid_token, message: visibility}
