about: DXC refuses a list of attributes even on a function that it does not compile.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1)"), noinline] void helper() {}
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-expected-bracket, message: "']'"}
  clang: dropped
ignored_warnings: "unknown attribute 'noinline'"
