about: A Sampler range refuses a t register, and DXC says which letter it wants.
source: DescriptorTable(Sampler(t0))
expect:
  dxc: {code: 4617, message: "Incorrect register type 't0' in Sampler/StaticSampler \\(expected s#\\)"}
  clang: {message: "invalid parameter of Sampler"}
