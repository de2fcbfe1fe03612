#include<stdio.h>
#include<stdlib.h>
#include<string.h>
char a[10][10];
int n,m,t,ex,ey,ok;
void f(int x,int y,int s)
{
 if(ok) return;
 if(x==ex&&y==ey&&s==t){ok=1;return;}
 if(x==ex&&y==ey) return;
 if(s>=t) return;
 a[x][y]='X';
 if(a[x+1][y]!='X') f(x+1,y,s+1);
 if(a[x-1][y]!='X') f(x-1,y,s+1);
 if(a[x][y+1]!='X') f(x,y+1,s+1);
 if(a[x][y-1]!='X') f(x,y-1,s+1);
 a[x][y]='.';
}
int main()
{
 int i,j,x,y;
 while(scanf("%d%d%d",&n,&m,&t)!=EOF)
 {
  if(n==0) break;
  memset(a,'X',sizeof(a));
  getchar();
  for(i=1;i<=n;i++)
  {
   for(j=1;j<=m;j++)
   {
    a[i][j]=getchar();
    if(a[i][j]=='S'){x=i;y=j;}
    if(a[i][j]=='D'){ex=i;ey=j;}
   }
   getchar();
  }
  ok=0;
  if((abs(x-ex)+abs(y-ey)+t)%2==0&&t<n*m) f(x,y,0);
  if(ok) printf("YES\n"); else printf("NO\n");
 }
 return 0;
}
