about: A range that both mixes and appends wrongly is reported for mixing first.
source: DescriptorTable(CBV(b0, numDescriptors=unbounded), Sampler(s0))
expect:
  dxc: {message: "Samplers cannot be mixed"}
  clang: {message: "sampler and non-sampler resource mixed in descriptor table"}
