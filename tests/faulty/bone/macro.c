#include <stdio.h>
#include <string.h>
#define ABS(a) ((a)<0?-(a):(a))
#define IN(x,y) ((x)>=0&&(x)<N&&(y)>=0&&(y)<M)
char s[8][8];
int vis[8][8],N,M,T,x1,y1_,x2,y2;
const int fx[]={1,-1,0,0},fy[]={0,0,1,-1};
int go(int x,int y,int k){
	int d,a,b;
	if(s[x][y]=='D') return k==T;
	if(ABS(x-x2)+ABS(y-y2)>T-k) return 0;
	vis[x][y]=1;
	for(d=0;d<4;d++){
		a=x+fx[d];
		b=y+fy[d];
		if(IN(a,b)&&s[a][b]!='X'&&!vis[a][b])
			if(go(a,b,k+1)) return 1;
	}
	vis[x][y]=0;
	return 0;
}
int main(){
	int i,j;
	while(scanf("%d%d%d",&N,&M,&T)!=EOF&&N){
		memset(vis,0,sizeof(vis));
		for(i=0;i<N;i++)
			for(j=0;j<M;j++){
				scanf(" %c",&s[i][j]);
				if(s[i][j]=='S') x1=i,y1_=j;
				if(s[i][j]=='D') x2=i,y2=j;
			}
		if((x1+y1_+x2+y2+T)%2!=0||T>=N*M) puts("NO");
		else puts(go(x1,y1_,0)?"YES":"NO");
	}
	return 0;
}
