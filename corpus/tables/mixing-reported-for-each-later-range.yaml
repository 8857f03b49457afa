about: Once a table is mixed, clang reports every later range too.
source: DescriptorTable(CBV(b0), Sampler(s0), CBV(b1))
expect:
  dxc: {message: "Samplers cannot be mixed"}
  clang: {message: "sampler and non-sampler resource mixed in descriptor table"}
