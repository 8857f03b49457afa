about: The attribute needs an argument.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature()]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-argument-count}
  clang: {id: err_expected_string_literal}
