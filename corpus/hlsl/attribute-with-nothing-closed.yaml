about: clang asks for the parenthesis of an attribute, and then for its bracket.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1)" void helper() {}
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-expected-bracket}
  clang: {id: err_expected}
