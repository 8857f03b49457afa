about: A mesh shader cannot use a bound resource under its stage's DENY flag.
args: -T ms_6_5 -E main
validate: true
hlsl: |
  cbuffer Light : register(b1) { float power; };
  struct Vertex { float4 at : SV_Position; };
  [RootSignature("RootFlags(DENY_MESH_SHADER_ROOT_ACCESS), CBV(b1)")]
  [outputtopology("line")] [numthreads(1, 1, 1)]
  void main(out vertices Vertex ends[1], out indices uint2 lines[1]) {
    SetMeshOutputCounts(1, 1);
    ends[0].at = power;
    lines[0] = 0;
  }
expect:
  dxc: {id: dxc-stage-denied}
