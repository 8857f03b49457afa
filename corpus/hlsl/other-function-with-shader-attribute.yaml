about: The entry point does not get the signature of another function, even one that clang compiles too.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1)")]
  [shader("compute")] [numthreads(1, 1, 1)] void other() {}
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: dropped
  clang: dropped
