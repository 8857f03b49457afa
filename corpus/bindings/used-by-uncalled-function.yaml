about: A use in a function that the entry point never calls does not count.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> heights : register(t3);
  float height() { return heights[0]; }
  [RootSignature("")]
  float main() : SV_Target { return 1; }
expect:
  dxc: accepted
