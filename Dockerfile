# docker build -t myriad .
# docker run --network robots myriad soccer -H --lan --vision blue-team:10020 --vision yellow-team:10020
FROM golang:1.26 AS build
WORKDIR /source
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -o /myriad ./cmd/myriad
# The final image has no shell, so its temporary folder is made here. Any user may write to it.
RUN mkdir -p /rootfs/tmp && chmod 1777 /rootfs/tmp && mv /myriad /rootfs/myriad

FROM scratch
COPY --from=build /rootfs/ /
USER 65534
EXPOSE 10300/udp 10301/udp 10302/udp 20011/udp
ENTRYPOINT ["/myriad"]
CMD ["soccer", "-H", "--lan"]
