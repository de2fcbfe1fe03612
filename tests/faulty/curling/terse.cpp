#include <bits/stdc++.h>
#define rep(i,n) for(int i=0;i<(int)(n);i++)
#define INF 1000000
using namespace std;
typedef long long ll;
int w,h;
int f[22][22];
int dx[]={1,0,-1,0},dy[]={0,1,0,-1};
bool in(int y,int x){return 0<=y&&y<h&&0<=x&&x<w;}
int dfs(int y,int x,int d){
  if(d==10)return INF;
  int res=INF;
  rep(k,4){
    int ny=y+dy[k],nx=x+dx[k];
    if(!in(ny,nx)||f[ny][nx]==1)continue;
    while(in(ny,nx)&&f[ny][nx]==0)ny+=dy[k],nx+=dx[k];
    if(!in(ny,nx))continue;
    if(f[ny][nx]==3)return d+1;
    f[ny][nx]=0;
    res=min(res,dfs(ny-dy[k],nx-dx[k],d+1));
    f[ny][nx]=1;
  }
  return res;
}
int main(){
  while(cin>>w>>h,w){
    int sy,sx;
    rep(i,h)rep(j,w){
      cin>>f[i][j];
      if(f[i][j]==2){
        sy=i;sx=j;
        f[i][j]=0;
      }
    }
    int ans=dfs(sy,sx,0);
    cout<<(ans==INF?-1:ans)<<endl;
  }
}
