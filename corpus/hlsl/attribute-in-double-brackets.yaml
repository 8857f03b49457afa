about: The C++ syntax for attributes is an error in DXC, and crashes clang.
args: -T cs_6_0 -E main
hlsl: |
  [[RootSignature("CBV(b1)")]]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-argument-count}
  clang: crashed
