about: A view cannot follow a sampler range in one table.
source: DescriptorTable(Sampler(s0), CBV(b0))
expect:
  dxc: {message: "Samplers cannot be mixed"}
  clang: {message: "sampler and non-sampler resource mixed in descriptor table"}
