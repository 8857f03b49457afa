about: A sampler range cannot follow a view in one table.
source: DescriptorTable(SRV(t0), Sampler(s0))
expect:
  dxc: {message: "Samplers cannot be mixed"}
  clang: {message: "sampler and non-sampler resource mixed in descriptor table"}
