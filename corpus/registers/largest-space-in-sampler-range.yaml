about: The largest space is reserved for a range of samplers too, and does not mean a default.
source: CBV(b0), DescriptorTable(Sampler(s0, space=4294967295))
expect:
  dxc: {id: dxc-reserved-range-space, message: "0xffffffff,"}
  clang: {id: err_hlsl_invalid_rootsig_value, message: '\[0, 4294967279]'}
