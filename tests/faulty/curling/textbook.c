#include<stdio.h>
int map[25][25];
int W,H,min;
int mv[4][2]={{-1,0},{1,0},{0,-1},{0,1}};
void dfs(int x,int y,int step)
{
    int i,tx,ty;
    if(step>10||step>=min)
        return;
    for(i=0;i<4;i++)
    {
        tx=x;
        ty=y;
        while(1)
        {
            tx+=mv[i][0];
            ty+=mv[i][1];
            if(tx<1||tx>H||ty<1||ty>W)
                break;
            if(map[tx][ty]==3)
            {
                if(step<min)
                    min=step;
                return;
            }
            if(map[tx][ty]==1)
            {
                if(tx-mv[i][0]==x&&ty-mv[i][1]==y)
                    break;
                map[tx][ty]=0;
                dfs(tx-mv[i][0],ty-mv[i][1],step+1);
                map[tx][ty]=1;
                break;
            }
        }
    }
}
int main()
{
    int i,j,x,y;
    while(scanf("%d%d",&W,&H)&&W+H)
    {
        for(i=1;i<=H;i++)
            for(j=1;j<=W;j++)
            {
                scanf("%d",&map[i][j]);
                if(map[i][j]==2)
                {
                    x=i;
                    y=j;
                }
            }
        min=99;
        dfs(x,y,1);
        if(min>10)
            printf("-1\n");
        else
            printf("%d\n",min);
    }
    return 0;
}
