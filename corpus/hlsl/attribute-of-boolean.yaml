about: A boolean is a wrong argument, and not an undeclared name.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature(false)]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-not-a-string}
  clang: {id: err_expected_string_literal}
