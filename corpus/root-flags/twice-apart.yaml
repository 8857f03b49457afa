about: A second RootFlags is refused with other elements in between, and with other flags.
source: RootFlags(ALLOW_STREAM_OUTPUT), CBV(b0), RootFlags(DENY_HULL_SHADER_ROOT_ACCESS)
expect:
  dxc: {id: dxc-repeated-root-flags, code: 4613}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'RootFlags'"}
