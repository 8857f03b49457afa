about: clang does not know a sampler flag by the name that its own grammar gives it.
source: StaticSampler(s0, flags=SAMPLER_FLAG_UINT_BORDER_COLOR, borderColor=STATIC_BORDER_COLOR_OPAQUE_BLACK_UINT)
version: "1.2"
expect:
  dxc: unsupported
  clang: {id: err_hlsl_invalid_token, message: flags}
