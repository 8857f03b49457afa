about: Root constants have no flags.
source: RootConstants(num32BitConstants=1, b0, flags=0)
expect:
  dxc: {id: dxc-unexpected-token, message: "'flags'"}
  clang: {id: err_hlsl_invalid_token}
