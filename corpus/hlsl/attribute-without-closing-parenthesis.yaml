about: A bracket does not close the parenthesis of an attribute.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1)"]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-expected-bracket}
  clang: {id: err_expected}
