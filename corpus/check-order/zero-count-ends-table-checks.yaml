about: clang reports mixing at a range of zero descriptors, and nothing after it.
source: DescriptorTable(CBV(b0), Sampler(s0, numDescriptors=0), SRV(t0))
expect:
  dxc: {message: "Samplers cannot be mixed"}
  clang: {message: "sampler and non-sampler resource mixed in descriptor table"}
