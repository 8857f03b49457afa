about: A descriptor's flag is no static sampler flag.
source: StaticSampler(s0, flags=DATA_STATIC)
version: "1.2"
expect:
  dxc: unsupported
  clang: {id: err_hlsl_invalid_token, message: flags}
